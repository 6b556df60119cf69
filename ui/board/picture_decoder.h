#pragma once

#include "core/formats/picture_import.h"

namespace qsnake {

/// Reads every format that Qt does. It needs no display, and works on any thread.
PictureDecoder qtPictureDecoder();

} // namespace qsnake
