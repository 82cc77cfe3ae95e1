import sys

from oxygraph.cli import main

sys.exit(main())
