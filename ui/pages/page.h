#pragma once

#include <QWidget>

class QVBoxLayout;

namespace qsnake {

class Label;

/// One screen of the game window: a Back button, a title and a slot on the right, above a body. It
/// follows the window's scale, and arrows that no control takes move the focus.
///
/// A page is made when it is first opened and then kept, so it reads what may have changed in
/// showEvent(). Its focus proxy, if any, gets the focus when it is opened.
class Page : public QWidget
{
    Q_OBJECT

signals:
    void backRequested();

protected:
    explicit Page(const QString &title, QWidget *parent = nullptr);

    void setTitle(const QString &title);
    /// At the right end of the title's line, after those that are there.
    void addToHeader(QWidget *widget);
    /// For a page that has nowhere to go back to.
    void hideHeader();
    /// It has the page's margins, and fills all below the title.
    QVBoxLayout &body() const { return *m_body; }

    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *m_header;
    Label *m_title;
    QVBoxLayout *m_body;
};

} // namespace qsnake
