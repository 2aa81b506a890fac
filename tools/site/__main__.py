"""`python -m tools.site [DIR]` builds the site."""

import sys
from pathlib import Path

from tools import SetupError
from tools.site import build_site

try:
    print("Built", build_site(Path(sys.argv[1]) if sys.argv[1:] else None))
except SetupError as error:
    sys.exit(str(error))
