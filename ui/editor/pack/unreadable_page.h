#pragma once

#include "ui/editor/level_document.h"

#include <QWidget>

class QLabel;

namespace qsnake {

/// Takes the board's place for a level of a pack that cannot be read. It says why, and lets the
/// designer mend the text.
class UnreadablePage : public QWidget
{
    Q_OBJECT

public:
    explicit UnreadablePage(LevelDocument &document, QWidget *parent = nullptr);

private:
    void mend();

    LevelDocument &m_document;
    QLabel *m_reason;
};

} // namespace qsnake
