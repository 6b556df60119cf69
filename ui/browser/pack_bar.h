#pragma once

#include "ui/browser/shelf.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace qsnake {

class LibraryCommands;

/// Above a pack's cards: what it says of itself, and the commands for the pack as a whole.
class PackBar : public QWidget
{
    Q_OBJECT

public:
    explicit PackBar(LibraryCommands &library, QWidget *parent = nullptr);

    /// It hides for a shelf that is no pack.
    void setShelf(const Shelf &shelf);

private:
    Shelf m_shelf;
    QLabel *m_words;
    QPushButton *m_keep;
    QPushButton *m_trash;
};

} // namespace qsnake
