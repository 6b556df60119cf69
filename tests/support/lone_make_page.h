#pragma once

#include "ui/importing/library_commands.h"
#include "ui/pages/make_page.h"

namespace qsnake {

/// What the game window lends its Make page.
struct LentLibrary
{
    explicit LentLibrary(Profile &profile)
        : library(profile, dialogParent)
    {
    }

    QWidget dialogParent;
    LibraryCommands library;
};

/// The Make page as a window of its own.
class LoneMakePage : private LentLibrary, public MakePage
{
public:
    explicit LoneMakePage(Profile &profile)
        : LentLibrary(profile)
        , MakePage(profile, library)
    {
    }
};

} // namespace qsnake
