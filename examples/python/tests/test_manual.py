import re


def test_the_manuals_code_runs(manual, data, monkeypatch):
    monkeypatch.chdir(data / "jass-kit")
    blocks = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert len(blocks) == 4
    exec("\n".join(blocks), {})
