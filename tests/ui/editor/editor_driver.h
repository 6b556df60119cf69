#pragma once

#include "core/editing/drawing_text.h"
#include "core/model/profile.h"
#include "core/storage/level_file.h"
#include "tests/support/boards.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/widgets.h"
#include "ui/editor/editor_view.h"
#include "ui/editor/editor_window.h"
#include "ui/editor/pack/level_strip.h"
#include "ui/editor/verdict/verdict_panel.h"

#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QStatusBar>
#include <QTest>
#include <QWindow>

namespace qsnake {

/// An editor window, used through mouse and key events alone.
class EditorDriver
{
public:
    Scratch scratch;
    Profile profile{scratch.folders()};
    EditorWindow window{profile};
    EditorView &view = *window.findChild<EditorView *>();

    EditorDriver() { showActive(window); }

    /// Opens a level in the letters of drawnLevel(), from the file path().
    explicit EditorDriver(const QString &drawing, const QString &keys = {})
        : EditorDriver()
    {
        Level level = drawnLevel(drawing, keys);
        level.name = "Drawn";
        QVERIFY(!saveLevel(path(), level));
        window.openLevel(path());
    }

    QString path() const { return scratch.path("drawn.snake"); }
    const Level &level() const { return window.document().level(); }
    QString drawing() const { return writeDrawing(level()).simplified(); }
    QString notice() const { return window.statusBar()->currentMessage(); }

    QListWidget &remarks() const
    {
        return *window.findChild<VerdictPanel *>()->findChild<QListWidget *>();
    }

    /// All that the verdict says, a line for each sentence.
    QString verdict() const
    {
        QString text = visibleText(*window.findChild<VerdictPanel *>());
        for (int row = 0; row < remarks().count(); ++row)
            text += '\n' + remarks().item(row)->text();
        return text;
    }

    void addRule(const QString &label) const
    {
        QMenu &menu = *buttonNamed(window, "Add a Rule").findChild<QMenu *>();
        emit menu.aboutToShow();
        actionNamed(menu, label).trigger();
    }

    /// In the window's coordinates.
    QPoint pointOf(Cell cell) const
    {
        return view.viewport()->mapTo(&window, view.cellRect(cell).center().toPoint());
    }

    void moveTo(Cell cell) const { QTest::mouseMove(window.windowHandle(), pointOf(cell)); }

    void press(Cell cell, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mousePress(window.windowHandle(), button, modifiers, pointOf(cell));
    }

    void release(Cell cell, Qt::MouseButton button = Qt::LeftButton,
                 Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mouseRelease(window.windowHandle(), button, modifiers, pointOf(cell));
    }

    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {}) const
    {
        press(cell, button, modifiers);
        release(cell, button, modifiers);
    }

    void drag(const Cells &cells, Qt::MouseButton button = Qt::LeftButton) const
    {
        press(cells.front(), button);
        for (const Cell cell : cells)
            moveTo(cell);
        release(cells.back(), button);
    }

    /// Keys parted by blanks, such as "R Right Ctrl+Z". They go to whatever has the focus.
    void keys(const QString &names)
    {
        showActive(window); // a dialog may have had the keyboard
        for (const QString &name : names.split(' ', Qt::SkipEmptyParts)) {
            const QKeyCombination key = QKeySequence(name)[0];
            QTest::keyClick(window.windowHandle(), key.key(), key.keyboardModifiers());
        }
    }
};

inline QColor colorAt(const EditorDriver &editor, Cell cell)
{
    const QRectF rect = editor.view.cellRect(cell);
    const QPointF offCentre = rect.topLeft() + QPointF(rect.width(), rect.height()) * 0.3;
    return editor.view.viewport()->grab().toImage().pixelColor(offCentre.toPoint());
}

/// What a screen reader says of a level in the strip.
inline QString spokenCard(const EditorWindow &window, int row)
{
    const QAbstractItemModel &cards = *window.findChild<LevelStrip *>()->model();
    return cards.index(row, 0).data(Qt::AccessibleTextRole).toString();
}

/// The control that a label with this text stands for.
template <typename Field>
Field &fieldLabelled(const QWidget &window, const QString &text)
{
    QList<QLabel *> labels = window.findChildren<QLabel *>();
    std::ranges::stable_partition(labels, &QLabel::isVisible);
    for (const QLabel *label : labels) {
        if (auto *field = qobject_cast<Field *>(label->buddy());
            field && label->text().remove('&') == text) {
            return *field;
        }
    }
    qFatal("No field is labelled “%s”", qPrintable(text));
}

/// The control that a screen reader calls by this name.
template <typename Field>
Field &fieldSpokenAs(const QWidget &window, const QString &name)
{
    for (Field *field : window.findChildren<Field *>()) {
        if (field->accessibleName() == name)
            return *field;
    }
    qFatal("No field is called “%s”", qPrintable(name));
}

/// Presses a button of the next message box, whose text has to contain `question`.
inline void answerQuestion(const QString &question, const QString &button,
                           const std::function<void()> &andThen = {})
{
    whenDialogOpens([=](QWidget &dialog) {
        const QString text = visibleText(dialog);
        if (andThen)
            andThen();
        click(buttonNamed(dialog, button));
        QVERIFY2(text.contains(question), qPrintable(text));
    });
}

/// Closes the warning that is showing, and gives its text.
inline QString takeWarning()
{
    auto *box = visibleWindow<QMessageBox>();
    if (!box)
        return {};
    QString text = box->text();
    box->accept();
    return text;
}

} // namespace qsnake
