"""The bots' network in floating point: once for learning, with a gradient, and once for playing, which is faster."""

import torch
import triton
import triton.language as tl
from torch import Tensor
from torch.nn.functional import pad

from kernels import CHOICE_COLORS, CHOICE_ROWS, COLORS, CONTEXT, MOST_CHOICES

WEIGHT_UNIT = 2**-9
# All rows of choices lie among a table's last so many, counting the row of zeros after it.
LAST_ROWS = 128
QUESTIONS_IN_A_BLOCK = 16


def random_table(rows: int, width: int) -> Tensor:
    table = 2 * torch.rand(rows, width) - 1
    # These keep the size of the values about the same from layer to layer.
    table[: 4 * width] *= 1.2 / width**0.5
    table[4 * width :] *= 0.08
    return table


def file_bytes(table: Tensor) -> bytes:
    """Each row's step, and then its weights in steps."""
    steps = (table.abs().amax(1, keepdim=True) / WEIGHT_UNIT / 127).ceil().clamp(1, 255)
    multiples = (table / WEIGHT_UNIT / steps).round().clamp(-127, 127).to(torch.int8)
    return bytes(torch.cat([steps.byte(), multiples.view(torch.uint8)], 1).cpu().numpy())


def middle_layers(table: Tensor, colors: Tensor, has_trump: bool) -> tuple[Tensor, Tensor, Tensor]:
    """The whole hand's layer, what it gives to all choices, and what each colour gives to its own."""
    width = table.shape[1]
    trump, plain, whole_to_choice, color_to_choice = table[: 4 * width].split(width)
    to_whole = torch.cat([trump if has_trump else plain, plain, plain, plain])
    whole = torch.addmm(table[4 * width], colors.flatten(1), to_whole).relu()
    return whole, torch.addmm(table[4 * width + 1], whole, whole_to_choice), colors @ color_to_choice


def scores_and_activity(table: Tensor, questions: Tensor, has_trump: bool) -> tuple[Tensor, Tensor]:
    """A score for each choice, and the sum of the values that go into matrices."""
    count, (rows, width) = len(questions), table.shape
    table, questions = pad(table.bfloat16(), (0, 0, 0, 1)), questions.long()
    # Adding up rows is a product with a matrix of ones and zeros, whose gradient a GPU finds fastest.
    # The products want a multiple of 8 rows, so they begin a little before the inputs.
    first = 4 * width - (4 * width - len(table)) % 8
    picked = torch.cat([questions[:, None, CONTEXT].expand(-1, 4, -1), questions[:, COLORS].view(count, 4, -1)], 2)
    ones = table.new_zeros(count, 4, len(table) - first).scatter_(2, picked - first, 1)
    colors = (ones @ table[first:]).relu()
    whole, shared, own = middle_layers(table, colors, has_trump)
    layers = (pad(own, (0, 0, 0, 1)) + shared[:, None]).relu()
    products = (layers @ table[-LAST_ROWS:].T).flatten(1).float()
    choice_rows = questions[:, CHOICE_ROWS].view(count, MOST_CHOICES, -1) - (rows + 1 - LAST_ROWS)
    places = questions[:, CHOICE_COLORS, None] * LAST_ROWS + choice_rows
    scores = products.gather(1, places.flatten(1)).view_as(places).sum(2)
    return scores, colors.sum(dtype=torch.float32) + whole.sum(dtype=torch.float32)


def card_scores(table: Tensor, questions: Tensor, asked: Tensor, has_trump: bool) -> Tensor:
    """Nine scores for each question. Those of cards that are not playable, or not `asked` about, are minus infinity."""
    table, count, width = pad(table.half(), (0, 0, 0, 1)), len(asked), table.shape[1]
    scores, colors = torch.full((len(questions), 9), -torch.inf), table.new_empty(count, 4, width)
    if count:
        blocks = (triton.cdiv(count, QUESTIONS_IN_A_BLOCK),)
        sizes = (count, questions.shape[1], width, QUESTIONS_IN_A_BLOCK)
        add_up_colors[blocks](table, questions, asked, colors, *sizes)
        _, shared, own = middle_layers(table, colors, has_trump)
        score_choices[blocks](table, questions, asked, shared, own, scores, *sizes)
    return scores


@triton.jit
def load_rows(table: tl.tensor, rows: tl.tensor, width: tl.constexpr) -> tl.tensor:
    return tl.load(table + rows[:, None] * width + tl.arange(0, width)[None, :])


# These two kernels read a question by the columns that kernels.py names.
@triton.jit(do_not_specialize=["count"])
def add_up_colors(
    table: tl.tensor,
    questions: tl.tensor,
    asked: tl.tensor,
    colors: tl.tensor,
    count: int,
    stride: tl.constexpr,
    width: tl.constexpr,
    block: tl.constexpr,
) -> None:
    # The last block repeats the last question, which saves masking.
    number = tl.minimum(tl.program_id(0).to(tl.int64) * block + tl.arange(0, block), count - 1)
    question = questions + tl.load(asked + number) * stride
    context = tl.zeros((block, width), tl.float32)
    for at in tl.static_range(12):
        context += load_rows(table, tl.load(question + at).to(tl.int32), width)
    for color in range(4):
        total = context
        for at in tl.static_range(20):
            total += load_rows(table, tl.load(question + 12 + 20 * color + at).to(tl.int32), width)
        tl.store(colors + (4 * number + color)[:, None] * width + tl.arange(0, width)[None, :], tl.maximum(total, 0))


@triton.jit(do_not_specialize=["count"])
def score_choices(
    table: tl.tensor,
    questions: tl.tensor,
    asked: tl.tensor,
    shared: tl.tensor,
    own: tl.tensor,
    scores: tl.tensor,
    count: int,
    stride: tl.constexpr,
    width: tl.constexpr,
    block: tl.constexpr,
) -> None:
    number = tl.minimum(tl.program_id(0).to(tl.int64) * block + tl.arange(0, block), count - 1)
    place = tl.load(asked + number)
    question = questions + place * stride
    choice_count = tl.load(question + 162).to(tl.int32)
    of_whole = load_rows(shared, number, width).to(tl.float32)
    for choice in range(tl.max(choice_count)):
        is_playable, color = choice < choice_count, tl.load(question + 148 + choice) % 4
        layer = tl.maximum(of_whole + load_rows(own, 4 * number + color, width), 0)
        rows = tl.zeros((block, width), tl.float32)
        for at in tl.static_range(4):
            rows += load_rows(table, tl.load(question + 92 + 4 * choice + at).to(tl.int32), width)
        tl.store(scores + place * 9 + choice, tl.sum(rows * layer, 1), is_playable)
