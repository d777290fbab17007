"""The two ways in which things go wrong."""


class InputError(ValueError):
    """A file, request or choice is at fault. The message is one sentence for the user."""


class RuleError(RuntimeError):
    """A command would make an impossible position: the rule that issued it is at fault."""
