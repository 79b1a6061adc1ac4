"""What a file's name says of it. Light enough for the command line to import before it runs anything."""

DEFAULTS_FILES = ("delusim.yaml", "delusim.yml")
YAML_SUFFIXES = (".yaml", ".yml")
