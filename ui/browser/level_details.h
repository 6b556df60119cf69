#pragma once

#include "ui/browser/level_list_model.h"

#include <QScrollArea>

class QLabel;

namespace qsnake {

/// Tells in words about the chosen level, and what is wrong with it.
class LevelDetails : public QScrollArea
{
    Q_OBJECT

public:
    explicit LevelDetails(QWidget *parent = nullptr);

    void setEntry(const std::optional<LevelEntry> &entry);

private:
    QLabel *m_title;
    QLabel *m_comment;
    QLabel *m_facts;
    QLabel *m_problems;
};

} // namespace qsnake
