import re
from pathlib import Path

PAGE = Path(__file__).parents[3] / "docs" / "bots.md"


def test_the_example_plays_a_game_to_its_end():
    [example] = re.findall(
        r"^```python\n(.*?)^```", PAGE.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )
    names = {}
    exec(example, names)
    assert names["game"].status == "finished"
