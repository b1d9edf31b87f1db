-- One comparison and one choice for each byte of a long text.
-- dataset: -g [40000000]u8
def main (text: []u8) : []u8 = map (\c -> if c >= 'a' && c <= 'z' then c - 32 else c) text
