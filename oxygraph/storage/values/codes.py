"""MessagePack's extension codes, which are part of the stored format."""

# LangGraph's. Formats 1 to 3 have all of them. Format 4 writes CALL and DELTA_SNAPSHOT.
CALL_WITH_ONE, CALL, CALL_WITH_KEYWORDS, METHOD = 0, 1, 2, 3
DUMPED_V1_MODEL, DUMPED_MODEL, RAW_ARRAY, DELTA_SNAPSHOT = 4, 5, 6, 7

TUPLE = 32
INTEGER = 33  # beyond 64 bits
TEXT = 34  # with a lone surrogate
ENUM = 35
MODEL = 36
OBJECT = 37
TABLE = 38
UNSTORED = 39
