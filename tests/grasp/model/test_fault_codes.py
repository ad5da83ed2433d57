import re
from pathlib import Path

from grasp.model.faults import Code

PAGE = Path(__file__).parents[3] / "docs" / "faults.md"


def test_the_docs_give_every_code_once_with_a_cause_and_a_remedy():
    rows = re.findall(r"(?m)^\| `(\w+)` \| [^|]+ \| [^|]+ \|$", PAGE.read_text(encoding="utf-8"))
    assert sorted(rows) == sorted(Code)
