import gzip
import json
import subprocess
import sys

import numpy as np
import pytest
from jass.game import game_state_util
from jass.game.game_state import GameState

import swissjass


@pytest.fixture
def lines(data):
    return (data / "jass-kit" / "turns.jsonl").read_text().splitlines()


@pytest.fixture
def written(tmp_path):
    def write(content):
        path = tmp_path / "log"
        path.write_bytes(content if isinstance(content, bytes) else "\n".join(content).encode())
        return path

    return write


def test_rows_are_what_jass_kit_reads_from_the_same_lines(lines, written):
    log, parts = swissjass.load(written(lines), hands=True), swissjass.Rules().parts
    for number, line in enumerate(lines, 1):
        game, rows = GameState.from_json(json.loads(line)["game"]), np.flatnonzero(log.line == number)
        calls = [42] * (game.forehand == 0) + [36 + game.trump]
        assert log.action[rows].tolist() == calls + game.tricks.flatten().tolist()
        for played, row in enumerate(rows[len(calls) :]):
            state = game_state_util.state_from_complete_game(game, played)
            assert log.seat[row] == -state.player % 4
            assert np.array_equal(log.obs[row, parts["hand"]], state.hands[state.player])
            assert np.array_equal(log.hands[row], state.hands[(state.player - np.arange(4)) % 4])
            assert log.player_id[row] == json.loads(line)["player_ids"][state.player]
            assert log.reward[row] == pytest.approx(game.points[state.player % 2] / 157 - 0.5, abs=1e-6)
            seen = swissjass.kit.view(game_state_util.observation_from_state(state))
            assert np.array_equal(log.obs[row], seen.obs()) and np.array_equal(log.mask[row], seen.mask())


def test_gzip_other_endings_and_chunks_give_the_same_rows(lines, written):
    whole = swissjass.load(written(lines))
    text = "\n".join(lines)
    for content in [
        gzip.compress(text[:500].encode()) + gzip.compress(text[500:].encode()),
        text.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        text.replace("\n", "\r").encode("utf-16"),
    ]:
        chunks = list(swissjass.chunks(written(content), rows=60))
        assert len(chunks) == (len(lines) + 1) // 2
        assert np.array_equal(np.concatenate([chunk.obs for chunk in chunks]), whole.obs)
    assert swissjass.load(written([])).obs.shape == (0, whole.obs.shape[1])


def test_samples_raw_games_and_records_load(data, written):
    table = swissjass.Table()
    table.step("push")
    sample = json.dumps({"obs": json.loads(table.view().to_jass_kit()), "action": 40, "player_id": 7})
    log = swissjass.load(written([sample]), hands=True)
    assert (log.action.tolist(), log.player_id.tolist()) == ([40], [7])
    assert np.isnan(log.reward).all() and not log.hands.any()
    assert len(swissjass.load(data / "jass-kit" / "raw_line.txt")) > 36

    bieter, actions = swissjass.Table("bieter"), []
    for _ in range(50):
        actions.append(bieter.view().choose("rule"))
        bieter.step(actions[-1])
    assert swissjass.load(written([bieter.record()]), "bieter").action.tolist() == actions
    with pytest.raises(ValueError, match=r"line 1: .*other actions"):
        swissjass.load(written([bieter.record()]))


def test_a_bad_line_is_named_or_skipped(lines, written):
    bad = [lines[1][:100].encode(), b"\xff\x00", b'{"a":"' + b"x" * 2**21 + b'"}', b'{"a":' + b"[" * 10**5]
    path = written(b"\n".join([lines[0].encode(), *bad, lines[2].encode()]))
    with pytest.raises(ValueError, match="log, line 2: "):
        swissjass.load(path)
    log = swissjass.load(path, skip_bad=True)
    assert [line for line, _ in log.skipped] == [2, 3, 4, 5] and set(log.line) == {1, 6}


def test_a_file_that_cannot_be_read_raises(lines, written, tmp_path):
    with pytest.raises(FileNotFoundError, match="missing"):
        swissjass.chunks(tmp_path / "missing")
    with pytest.raises(OSError, match="cannot read"):
        swissjass.load(written(gzip.compress("\n".join(lines).encode())[:-30]), skip_bad=True)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the peak of memory from /proc")
def test_streaming_a_longer_log_takes_no_more_memory(lines, written):
    def peak_in_kb(repeats):
        script = (
            "import sys, swissjass\n"
            "print(sum(map(len, swissjass.chunks(sys.argv[1], rows=200))))\n"
            "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
        )
        output = subprocess.check_output([sys.executable, "-c", script, written(lines * repeats)])
        rows, peak = map(int, output.split())
        assert rows >= 37 * len(lines) * repeats
        return peak

    # The longer log has 4 MB of text, and makes 80 MB of rows. Chunks are small, as the allocator keeps a few.
    assert peak_in_kb(600) < peak_in_kb(60) + 2000
