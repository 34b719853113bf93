"""Many turns at once that the networks play against themselves. ../self_play.rs explains the lessons and numbers."""

from collections import defaultdict

import torch
from torch import Tensor
from torch.nn.functional import one_hot, pad

import kernels as k
import network
from kernels import Kernels, Subject
from learner import Learner

# Places among the choices of a call.
SCHIEBERS_SIX, CHANGING_ORDER, MISERE = range(6), range(6, 12), range(12, 13)
TRUMPS, PUSH = 4, 13

TRYING_TEMPERATURE, LEAST_CHANCE_TO_TRY = 2.0, 0.015
PLAYING_TEMPERATURE, CHANCE_OF_ANY_CARD = 0.5, 0.01
CHANCES_OF_A_LESSON = [0.35, 0.5, 0.7] + 6 * [1.0]
CALL_NOISE, PREDICTION_NOISE = 5.0, 8.0
# Late in a Coiffeur, any hand may have to call any row.
CHANCE_OF_ANY_CALL = 0.04


def happens(chance: float, count: int) -> Tensor:
    return torch.rand(count) < chance


def with_noise(values: Tensor, reach: float) -> Tensor:
    return values + reach * (torch.rand_like(values) - torch.rand_like(values))


def only_tried(choices: Tensor, outcomes: Tensor) -> Tensor:
    return torch.full((len(choices), k.MOST_CHOICES), torch.nan).scatter_(1, choices[:, None], outcomes[:, None])


class SelfPlay:
    def __init__(self, kernels: Kernels, learners: list[Learner]) -> None:
        self.kernels, self.learners = kernels, learners
        self.lessons: dict[Subject, list[tuple[Tensor, Tensor]]] = defaultdict(list)

    def teach(self, rate: float) -> None:
        for subject, lessons in self.lessons.items():
            questions, outcomes = zip(*lessons, strict=True)
            self.learners[subject].learn(torch.cat(questions), torch.cat(outcomes), rate)
        self.lessons.clear()

    def choose_calls(self, hands: Tensor, allowed: range, was_pushed: bool, may_push: Tensor) -> tuple[Tensor, Tensor]:
        questions = self.kernels.ask("ask_call", hands, torch.full_like(hands, was_pushed, dtype=torch.uint8))
        scores = with_noise(self.learners[Subject.CALLS].hand_scores(questions), CALL_NOISE)
        best_scores, best = scores[:, allowed.start : allowed.stop].max(1)
        return questions, torch.where(may_push & (scores[:, PUSH] > best_scores), PUSH, best + allowed.start)

    def play_with_calls(self, count: int, allowed: range) -> None:
        hands, is_plain = k.deal(count), allowed == SCHIEBERS_SIX
        asked_first, first = self.choose_calls(hands[:, 0], allowed, False, happens(0.95 if is_plain else 0.4, count))
        asked_second, second = self.choose_calls(hands[:, 2], allowed, True, happens(0, count))
        was_pushed, is_any = first == PUSH, happens(CHANCE_OF_ANY_CALL, count)
        calls = torch.where(was_pushed, second, first)
        calls = torch.where(is_any, torch.randint_like(calls, allowed.start, allowed.stop), calls)
        is_drawn = happens(0.03, count)

        setups = torch.zeros(count, 10, dtype=torch.long)
        setups[:, k.CALL] = calls = torch.where(is_drawn & is_plain, torch.randint_like(calls, TRUMPS), calls)
        setups[:, k.CALLING] = torch.where(is_drawn, k.NOBODY_CALLS, was_pushed.long())
        # Who leads after a push is a house rule.
        setups[:, k.LEADER] = 2 * (was_pushed & happens(0.03 if is_plain else 0.7, count))
        setups[:, k.GOAL] = happens(0.3, count)
        setups[:, k.UNDERTRUMPS_WHEN_VOID], setups[:, k.ACE_IS_ELEVEN] = happens(0.08, count), happens(0.08, count)
        turns, outcomes = self.kernels.start(setups, hands), torch.zeros(count)
        for alike in (calls < TRUMPS, calls >= TRUMPS):
            if alike.any():
                outcomes[alike] = self.play_cards(turns[alike])[0][:, 0]

        # The call network counts plain card points.
        counts = ~is_drawn & (setups[:, k.GOAL] == 0) & (setups[:, k.ACE_IS_ELEVEN] == 0)
        asked = torch.where(was_pushed[:, None], asked_second, asked_first)
        self.lessons[Subject.CALLS].append((asked[counts], only_tried(calls, outcomes)[counts]))
        counts &= was_pushed & ~is_any & is_plain
        self.lessons[Subject.CALLS].append((asked_first[counts], only_tried(first, outcomes)[counts]))

    def play_differenzler(self, count: int) -> None:
        hands, trumps = k.deal(count), torch.randint(TRUMPS, (count,))
        facts = hands.flatten(), trumps.repeat_interleave(4).byte(), torch.arange(4).repeat(count).byte()
        questions = self.kernels.ask("ask_prediction", *facts)
        best = self.learners[Subject.PREDICTIONS].hand_scores(questions)[:, 0]
        setups = torch.zeros(count, 10, dtype=torch.long)
        setups[:, k.CALL], setups[:, k.CALLING], setups[:, k.GOAL] = trumps, k.NOBODY_CALLS, k.FOR_PREDICTIONS
        setups[:, k.UNDERTRUMPS_WHEN_VOID] = 1
        setups[:, k.PREDICTIONS] = with_noise(best, PREDICTION_NOISE).round().clamp(0, 157).view(count, 4)
        taken = self.play_cards(self.kernels.start(setups, hands))[1].flatten()
        outcomes = only_tried(torch.zeros(len(best), dtype=torch.long), best + (taken - best).clamp(-6, 6))
        self.lessons[Subject.PREDICTIONS].append((questions, outcomes))

    def play_cards(self, turns: Tensor) -> tuple[Tensor, Tensor]:
        """Plays turns that use the same networks, and returns `Kernels.judge` of the best cards from the start.

        A card other than the best is played in a copy of its turn, which joins the others. Every turn goes on with the
        best cards. `lines` follows the cards that are really played, from copy to copy, and lessons come from there.
        """
        count, lines, open_lessons = len(turns), torch.arange(len(turns)), []
        for card in range(36):
            questions = self.kernels.ask("ask_card", turns)
            subject = Subject(int(questions[0, k.SUBJECT]))
            asked = (questions[:, k.CHOICE_COUNT] > 1).nonzero()[:, 0]
            scores = network.card_scores(self.learners[subject].average, questions, asked, subject.has_trump)
            choices = scores.argmax(1)

            is_best, own = one_hot(choices[lines], 9).bool(), scores[lines]
            behind = torch.where(is_best, 0, own - own.amax(1, keepdim=True)).nan_to_num(-torch.inf, 0, -torch.inf)
            is_playable = behind > -torch.inf
            odds = torch.where(happens(CHANCE_OF_ANY_CARD, count)[:, None], 1, (behind / PLAYING_TEMPERATURE).exp())
            # The highest of odds over exponential noise is a draw by those odds.
            played = (odds * is_playable / (torch.empty_like(odds).exponential_() + 1e-20)).argmax(1, keepdim=True)
            tried = torch.rand_like(own) < (behind / TRYING_TEMPERATURE).exp().clamp(LEAST_CHANCE_TO_TRY) * is_playable
            is_lesson = (tried.sum(1) > 1) & happens(CHANCES_OF_A_LESSON[card // 4], count)

            line, choice = ((tried & is_lesson[:, None]).scatter_(1, played, True) & ~is_best).nonzero(as_tuple=True)
            copies = lines[:, None].repeat(1, 9)
            copies[line, choice] = len(turns) + torch.arange(len(line))
            lesson = is_lesson.nonzero()[:, 0]
            open_lessons.append((subject, questions[lines[lesson]], copies[lesson], tried[lesson]))
            turns = torch.cat([turns, turns[lines[line]]])
            self.kernels.run("play", turns, torch.cat([choices, choice]))
            lines = copies.gather(1, played)[:, 0]

        outcomes, taken = self.kernels.judge(turns)
        for subject, questions, copies, tried in open_lessons:
            brought = torch.where(tried, outcomes[copies, questions[:, k.PLAYER, None].long()], torch.nan)
            self.lessons[subject].append((questions, pad(brought, (0, k.MOST_CHOICES - 9), value=torch.nan)))
        return outcomes[:count], taken[:count]
