#pragma once

#include "core/board/problem.h"
#include "core/rules/rules.h"

#include <QTest>

namespace qsnake {

// QCOMPARE finds these, and shows both values when it fails.

char *toString(const Cell &cell);
char *toString(const Level &level);

template <typename Enum>
    requires requires { Keywords<Enum>::words; }
char *toString(const Enum &value)
{
    return QTest::toString(keyword(value));
}

/// "bad-row@7 unknown-key@2 unfillable": each problem's code, and its line if it has one.
QString summaryOf(const Problems &problems);

} // namespace qsnake
