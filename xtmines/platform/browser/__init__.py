"""The platform in a web page: Python in a worker, hosted by the modules in `data/site/`."""
