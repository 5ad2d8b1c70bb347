"""From what a screen wants lit to frames that are safe for the supply and for the eyes."""

from array import array

# Viper's names for pointers, which the annotations in pixel_loops.py must use.
ptr8 = bytearray
TYPE_CHECKING = False
if TYPE_CHECKING:
    ptr32 = array[int]
else:
    ptr32 = array
