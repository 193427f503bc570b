"""The functions that `p8py` exports, by topic. Their signatures are the only ones: the compiler reads them too."""
