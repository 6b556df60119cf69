#pragma once

#include "ui/play/captions.h"

#include <QWidget>

class QLabel;

namespace qsnake {

class ElidedLabel;
class PillButton;

/// Under the board, where it hides nothing: hints, the result, and the Start / Pause button.
class MessageBar : public QWidget
{
    Q_OBJECT

public:
    explicit MessageBar(QWidget *parent = nullptr);

    void showCaption(const Caption &caption);
    /// A second button, if there is an action for it.
    void setSideAction(QAction *action);

    /// A puzzle's buttons. They show in place of the main button while the caption has no text for
    /// it.
    void setControls(QWidget *controls);

signals:
    void buttonClicked();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void showSideButton();

    ElidedLabel *m_headline;
    ElidedLabel *m_detail;
    QLabel *m_rules;
    PillButton *m_sideButton;
    PillButton *m_button;
    QWidget *m_controls = nullptr;
    QAction *m_sideAction = nullptr;
};

} // namespace qsnake
