#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/common/file_drop.h"

#include <QDialog>
#include <QGraphicsView>
#include <QMainWindow>
#include <QSignalSpy>
#include <QTest>

using namespace qsnake;

class TestFileDrop : public QObject
{
    Q_OBJECT

private slots:
    void aFileDropsAnywhereOnItsWindowAndIsNeverMoved()
    {
        QMainWindow window;
        auto *view = new QGraphicsView(new QGraphicsScene(&window));
        window.setCentralWidget(view);
        const QSignalSpy dropped(new FileDrop(&window), &FileDrop::dropped);
        showActive(window);
        const QUrl file = QUrl::fromLocalFile("/a b/#1.snake");

        QWidget other;
        other.setAcceptDrops(true);
        QCOMPARE(dropOn(other, {file}), Qt::IgnoreAction);
        QCOMPARE(dropOn(window, {QUrl("mailto:sam")}), Qt::IgnoreAction);
        QCOMPARE(dropOn(*view->viewport(), {file}), Qt::CopyAction);
        QTRY_COMPARE(dropped, QList<QVariantList>{{"/a b/#1.snake"}});
    }

    void aSecondDropOpensNoQuestionOverTheFirstOnes()
    {
        QMainWindow window;
        auto *drop = new FileDrop(&window);
        auto *question = new QDialog(&window);
        connect(drop, &FileDrop::dropped, question, &QDialog::open);
        const QSignalSpy dropped(drop, &FileDrop::dropped);
        showActive(window);
        dropOn(window, {QUrl::fromLocalFile("/1.snake")});
        dropOn(window, {QUrl::fromLocalFile("/2.snake")});
        QCoreApplication::sendPostedEvents(drop);
        QCOMPARE(dropped, QList<QVariantList>{{"/1.snake"}});
    }
};

QSNAKE_TEST(TestFileDrop, QApplication)
#include "tst_file_drop.moc"
