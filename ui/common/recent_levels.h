#pragma once

#include "core/model/profile.h"

#include <QMenu>

namespace qsnake {

/// The levels that were last opened or saved in any window, newest first.
class RecentLevelsMenu : public QMenu
{
    Q_OBJECT

public:
    explicit RecentLevelsMenu(Profile &profile, QWidget *parent = nullptr);

signals:
    void chosen(const QString &path);

private:
    void refill();

    Profile &m_profile;
};

void rememberRecentLevel(Profile &profile, const QString &path);

} // namespace qsnake
