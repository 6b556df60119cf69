#pragma once

#include "ui/pages/level_list.h"

#include <QScrollArea>

namespace qsnake {

class Label;

/// Tells of one level or pack: what it is, how far the player has come, and what is wrong with it.
class LevelDetails : public QScrollArea
{
    Q_OBJECT

public:
    explicit LevelDetails(ProgressTracker &progress, QWidget *parent = nullptr);

    void setEntry(const LevelEntry &entry);

private:
    QStringList factsOfPack(const LevelEntry &entry) const;
    QStringList factsOfLevel(const LevelEntry &entry) const;

    ProgressTracker &m_progress;
    Label *m_title;
    Label *m_comment;
    Label *m_facts;
    Label *m_problems;
};

} // namespace qsnake
