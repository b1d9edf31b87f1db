"""`%%futhark`, for IPython and Jupyter."""

from typing import Any

from ._model import loads


def load_ipython_extension(shell: Any) -> None:
    """Adds the cell magic `%%futhark`. Importing frun in IPython does so too."""
    from IPython.core.magic_arguments import argument, magic_arguments, parse_argstring

    def futhark(line: str, cell: str) -> None:
        """Compiles the cell, and defines a function for each entry point, or the whole model if a name is given."""
        options = dict(vars(parse_argstring(futhark, line)))  # type: ignore[no-untyped-call]
        name = options.pop("name")
        # The blank line stands for the magic's own, so that locations have the line numbers of the cell.
        model = loads("\n" + cell, **options)
        shell.push({name: model} if name else {entry: getattr(model, entry) for entry in dir(model)})

    decorators: Any = (argument, magic_arguments)
    add, finish = decorators
    add("name", nargs="?", help="a variable for the model")(futhark)
    add("--backend", choices=["mc", "opencl", "interp"], default="mc")(futhark)
    add("--threads", type=int)(futhark)
    add("--memory-limit", type=int, metavar="BYTES")(futhark)
    add("--strict-float", action="store_true")(futhark)
    shell.register_magic_function(finish()(futhark), "cell")
