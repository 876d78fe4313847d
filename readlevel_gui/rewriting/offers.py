from readlevel_gui.rewriting.rules.offers import Rewriter

__all__ = ["Rewriter"]
