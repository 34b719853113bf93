"""Fitting one network's scores to what its choices brought, by least squares and the Adam optimiser."""

import torch
from torch import Tensor

import network
from kernels import MOST_CHOICES, Subject

POINTS_PER_HAND_SCORE = 20.0
# A row that is seldom used would otherwise leap at each use.
LEAST_SLOPE = 3.0
WEIGHT_DECAY = 0.02
# A value of 0 costs the bots no time, so each value's size is a small part of the loss.
COST_OF_ACTIVITY = 0.002


class Learner:
    def __init__(self, subject: Subject, table: Tensor, batch: int, question_size: int) -> None:
        self.subject = subject
        self.weights = table.clone().requires_grad_()
        # The weights of the last hundred steps or so. They are less noisy, so these play and are saved.
        self.average = table.clone()
        self.rate = torch.tensor(0.0)
        self.optimiser = torch.optim.AdamW(
            [self.weights], self.rate, eps=LEAST_SLOPE, weight_decay=WEIGHT_DECAY, fused=True, capturable=True
        )
        # A batch of lessons. An outcome is NaN where the choice was not tried.
        self.questions = torch.zeros(batch, question_size, dtype=torch.int16)
        self.outcomes = torch.zeros(batch, MOST_CHOICES)
        self.graph: torch.cuda.CUDAGraph | None = None

    def hand_scores(self, questions: Tensor) -> Tensor:
        return network.scores_and_activity(self.average, questions, self.subject.has_trump)[0] * POINTS_PER_HAND_SCORE

    def learn(self, questions: Tensor, outcomes: Tensor, rate: float) -> None:
        """Takes a step for each full batch of the lessons."""
        self.rate.fill_(rate)
        batch = len(self.questions)
        for picked in torch.randperm(len(questions))[: len(questions) // batch * batch].view(-1, batch):
            torch.index_select(questions, 0, picked, out=self.questions)
            torch.index_select(outcomes, 0, picked, out=self.outcomes)
            self.graph = self.graph or self.recorded_step()
            self.graph.replay()

    def recorded_step(self) -> torch.cuda.CUDAGraph:
        """A step is some 80 small kernels, which Python would take longer to launch than they take to run."""
        torch.cuda.synchronize()
        # What the first steps set up must not be part of the recording.
        with torch.cuda.stream(torch.cuda.Stream()):
            for _ in range(3):
                self.optimiser.zero_grad()
                self.step()
        torch.cuda.synchronize()
        self.optimiser.zero_grad()
        with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
            self.step()
        return graph

    def step(self) -> None:
        scores, activity = network.scores_and_activity(self.weights, self.questions, self.subject.has_trump)
        tried = ~self.outcomes.isnan()
        if self.subject < Subject.CALLS:
            # Only the differences between cards are learned, which leaves out most of the deal's luck.
            errors = (scores - self.outcomes.nan_to_num()) * tried
            errors = (errors - errors.sum(1, keepdim=True) / tried.sum(1, keepdim=True)) * tried
            loss = errors.square().sum() / 2
        else:
            errors = (scores * POINTS_PER_HAND_SCORE - self.outcomes.nan_to_num()) * tried
            loss = errors.square().sum() / 2 / POINTS_PER_HAND_SCORE
        (loss + COST_OF_ACTIVITY * activity).backward()
        self.optimiser.step()
        self.average.lerp_(self.weights.detach(), 0.01)
