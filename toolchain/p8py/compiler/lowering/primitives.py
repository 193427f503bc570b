"""The Lua for each operation of the typed program, with a, b and c for its operands.

An operation that is not listed here is a call of the console's function, or else the runtime helper, with its name.
"""

OPERATORS = {
    "add": "+",
    "sub": "-",
    "mul": "*",
    "truediv": "/",
    "floordiv": "\\",
    "mod": "%",
    "pow": "^",
    "and": "&",
    "or": "|",
    "xor": "^^",
    "lshift": "<<",
    "eq": "==",
    "ne": "!=",
    "lt": "<",
    "le": "<=",
    "gt": ">",
    "ge": ">=",
}

# A console function of another name does the job, with any number of operands.
BUILTINS = {
    "append": "add",
    "class_of": "getmetatable",
    "floor": "flr",
    "lua_type": "type",
    "mark": "setmetatable",
    "remove": "del",
    "substring": "sub",
    "take_at": "deli",
    "take_last": "deli",
}

TEMPLATES = {
    # Numbers
    "neg": "-a",
    "invert": "a^^-1",  # ~ would flip the fraction too
    "rshift": "(a>>b)\\1",
    "square": "a*a",
    "counter": "a",  # marks a number as never negative
    # Wide ints
    "invert_bits": "~a",
    "long_text": "tostr(a,2)",
    "low_bits": "a<<16",
    "narrowed": "a<<16",  # of a value that is sure to fit
    "parse_long": "tonum(a,2)",
    "same_bits": "a",
    "shift_bits": "a>>b",
    # Strings
    "bool_text": 'a and "True" or "False"',
    "characters": 'split(a,"",false)',
    "has_text": 'a!=""',
    "in_text": "str_find(b,a)>=0",
    "pad_number": "sub(b,#tostr(a))..a",
    "pad_number_after": "a..sub(b,#tostr(a))",
    "pad_text": "sub(b,#a+1)..a",
    "pad_text_after": "a..sub(b,#a+1)",
    "parse_unspaced_int": 'tonum(a..".e+0")',  # only a whole decimal number can be followed by this
    "split_at": "split(a,b,false)",
    "split_lines": 'split(a,"\\n",false)',
    "str_endswith": "sub(a,#a-#b+1)==b",
    "str_startswith": "sub(a,1,#b)==b",
    # Lists and iterators
    "copy": "{unpack(a)}",
    "insert": "add(a,c,clamp_bound(b,#a)+1)",
    "is_nil": "a==nil",
    "items_between": "{unpack(a,b,c)}",
    "items_from": "{unpack(a,b)}",
    "len": "#a",
    "attached": "attachments[a]",
    "next": "a()",
    "prepend": "add(a,b,1)",
    "take_first": "deli(a,1)",
    # Dicts and sets. An ordered dict keeps its list of keys under `pairs`, which no key of the game's can equal.
    "any_key": "(next(a))",
    "empty_dict": "{[pairs]={}}",
    "has_keys": "next(a)!=nil",
    "interned_at": "interned[a]",
    "key_list_key": "pairs",
    "key_list": "a[pairs]",
    "numbers_in": "split(a)",
    "pack_pair": "a|b>>>16",
    "pair_rank": "a^^.5",  # with its sign bit flipped, the second of a packed pair sorts as a fraction does
    "pair_second": "a<<16",
    # The console
    "all_results": "{a}",
    "button_number": 'str_find("\\139\\145\\148\\131\\142\\151",a)',
}
