"""The fault run. It starts Baton's commands as processes, and imports none of Baton's code.

`shop` is the workspace and the systems around it, `cluster` the processes, `client` and `traffic` the customers and
the agent, and `injection` the faults. `history` gathers what happened, and `checks` judges it.
"""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "tests" / "support"))  # for its throw-away servers
