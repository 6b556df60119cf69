#pragma once

#include "core/editing/level_kind.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace qsnake {

/// A form with a board's width and height, above OK and Cancel.
class SizeDialog : public QDialog
{
    Q_OBJECT

public:
    QSize boardSize() const;

signals:
    void boardSizeChanged();

protected:
    SizeDialog(const QString &title, QSize size, QWidget *parent);

    void showEvent(QShowEvent *event) override;

    QFormLayout &form() const { return *m_form; }
    void setBoardSize(QSize size);
    void setAsksForSize(bool asks);
    /// Empties the preview and disables OK, until the next showPreview().
    void awaitPreview();
    /// Shows a level beside the form. `kept` is framed, and the rest is tinted.
    void showPreview(const Level &level, const QString &themeId, const QRect &kept,
                     Tile padding = Tile::Floor);

private:
    QFormLayout *m_form;
    QSpinBox *m_width;
    QSpinBox *m_height;
    QLabel *m_preview;
    QDialogButtonBox *m_buttons;
};

class NewLevelDialog : public SizeDialog
{
    Q_OBJECT

public:
    /// With a pack open, it offers to add the level to that, and does so unless told otherwise.
    NewLevelDialog(LevelKind suggested, bool isPackOpen, QWidget *parent);

    LevelKind kind() const;
    bool addsToPack() const;

private:
    QComboBox *m_kind;
    QCheckBox *m_addsToPack = nullptr;
};

class ResizeDialog : public SizeDialog
{
    Q_OBJECT

public:
    ResizeDialog(Level level, QString themeId, QWidget *parent);

    Level level() const;

private:
    QWidget *createAnchors();
    QRect keptArea() const;
    Tile padding() const;
    void showOutcome();

    Level m_level;
    QString m_themeId;
    QButtonGroup *m_anchors;
    QCheckBox *m_padsWithWall;
    QLabel *m_outcome;
};

} // namespace qsnake
