#pragma once

#include "core/storage/progress.h"
#include "core/storage/settings.h"

#include <QVariantAnimation>
#include <QWidget>

namespace qsnake {

/// The moment when a world or pack is finished: confetti and a card, which cover their parent until
/// they are dismissed.
class Finale : public QWidget
{
    Q_OBJECT

public:
    /// `onward` is the text of its button.
    Finale(const QString &headline, const QString &packName, const Tally &tally,
           const QString &onward, const Settings &settings, QWidget &parent);

signals:
    void accepted();
    void rejected();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool focusNextPrevChild(bool /*next*/) override { return isVisible(); }
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QVariantAnimation m_fall; ///< From 0 to 1, where the confetti has left the window.
};

} // namespace qsnake
