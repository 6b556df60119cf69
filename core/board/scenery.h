#pragma once

#include <QStringList>

namespace qsnake {

/// The files in resources/sceneries/. How they look is none of `core`'s business.
const QStringList &sceneryIds();

} // namespace qsnake
