"""Computing at build time what the cart would compute. Only the Lua tree is read: none of the user's Python runs."""
