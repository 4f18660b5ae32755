"""`python -m xtmines`."""

import sys

from xtmines.cli.main import main

sys.exit(main())
