"""`python -m xtmines`."""

import sys

from xtmines.app.cli.main import main

sys.exit(main())
