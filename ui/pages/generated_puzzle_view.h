#pragma once

#include "core/model/puzzle_stock.h"
#include "core/model/session.h"

#include <QWidget>

class QBoxLayout;

namespace qsnake {

class Button;
class Label;
class PictureBox;

/// One puzzle of the stock: its picture, the player's result, and buttons to play and to keep it.
/// Until it is made, a growing snake stands in for it.
class GeneratedPuzzleView : public QWidget
{
    Q_OBJECT

public:
    enum class Series : std::uint8_t { Daily, Endless };

    GeneratedPuzzleView(Session &session, PuzzleStock &stock, Series series,
                        QWidget *parent = nullptr);

    /// The caller has the stock prepare it.
    void showItem(PuzzleStock::Item item);
    /// Nothing while it is being made.
    const std::optional<Level> &level() const { return m_level; }
    /// Plays it now or, unless the view is hidden first, as soon as it is made.
    void play();

    /// It goes beside Play.
    void addButton(Button *button);
    /// In the place of the result.
    void tell(const QString &words);

signals:
    /// It shows another puzzle, or its own has been made.
    void levelChanged();
    /// The puzzle is the one that is under way.
    void continueRequested();
    void keepRequested(const qsnake::Level &level);
    void editRequested(const qsnake::Level &level);
    void copyRequested(const qsnake::Level &level);

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void followStock();
    void showState();
    QString resultText() const;
    bool isUnderWay() const;

    Session &m_session;
    PuzzleStock &m_stock;
    Series m_series;
    PuzzleStock::Item m_item;
    std::optional<Level> m_level;
    bool m_playsOnceMade = false;

    PictureBox *m_picture;
    Label *m_result;
    QBoxLayout *m_buttons;
    Button *m_play;
    Button *m_more;
};

} // namespace qsnake
