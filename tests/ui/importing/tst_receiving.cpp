#include "tests/support/campaign.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/importing/library_commands.h"

#include <QClipboard>
#include <QPushButton>
#include <QTest>

using namespace qsnake;

namespace {

const QByteArray giftByZoe = "name: Gift\nauthor: Zoë\n";

struct Receiver
{
    Scratch scratch;
    Profile profile{scratch.folders()};
    QWidget window;
    LibraryCommands library{profile, window};
    QString own = scratch.write("data/levels/gift.snakepack", typedPack(2, giftByZoe));

    /// Presses the default button, and gives the question.
    QString receive(const QByteArray &bytes)
    {
        QString question;
        whenDialogOpens([&question](QWidget &box) {
            question = visibleText(box);
            click(*qobject_cast<QMessageBox *>(&box)->defaultButton());
        });
        library.importFiles({scratch.write("mail.snakepack", bytes)});
        return question;
    }
};

} // namespace

class TestReceiving : public QObject
{
    Q_OBJECT

private slots:
    void anUpdateReplacesAndCanBeUndone()
    {
        Receiver rig;
        const QByteArray update = typedPack(3, giftByZoe).replace("seed: 2", "seed: 7");
        const QString question = rig.receive(update);
        QVERIFY2(question.contains("Changed: “L2”") && question.contains("New: “L3”")
                     && !question.contains("L1"),
                 qPrintable(question));
        QCOMPARE(contentsOf(rig.own), update);
        rig.library.history().undo();
        QCOMPARE(contentsOf(rig.own), typedPack(2, giftByZoe));
    }

    void everyReplacedVersionIsKept()
    {
        Receiver rig;
        rig.receive(typedPack(3, giftByZoe));
        rig.receive(typedPack(1, giftByZoe));
        const QString kept = rig.scratch.path("data/levels/replaced/gift");
        QCOMPARE(contentsOf(kept + ".snakepack"), typedPack(2, giftByZoe));
        QCOMPARE(contentsOf(kept + " 2.snakepack"), typedPack(3, giftByZoe));
    }

    void nothingIsReplacedUnlessTheOldOneCanBeKept()
    {
        Receiver rig;
        rig.scratch.write("data/levels/replaced", "a file in the folder's place");
        rig.receive(typedPack(3, giftByZoe));
        QVERIFY(visibleWindow<QMessageBox>()->text().contains("Cannot save"));
        QCOMPARE(contentsOf(rig.own), typedPack(2, giftByZoe));
    }

    void anotherAuthorsPackIsKeptBeside()
    {
        Receiver rig;
        rig.receive(typedPack(3, "name: Gift\nauthor: Sam\n"));
        QCOMPARE(contentsOf(rig.own), typedPack(2, giftByZoe));
        QCOMPARE(packsIn(rig.profile.folders().levelsFolder()).size(), 2);
    }

    void anEmptyClipboardIsSaidToBe()
    {
        Receiver rig;
        QGuiApplication::clipboard()->setText(" \n");
        rig.library.importClipboard();
        QVERIFY(visibleWindow<QMessageBox>()->text().startsWith("There is nothing to paste."));
    }

    void undoLeavesALaterChangeAlone()
    {
        Receiver rig;
        rig.receive(typedPack(3, giftByZoe));
        rig.scratch.write("data/levels/gift.snakepack", typedPack(4));
        rig.library.history().undo();
        QVERIFY(visibleWindow<QMessageBox>()->text().contains("has changed"));
        QCOMPARE(contentsOf(rig.own), typedPack(4));
    }
};

QSNAKE_TEST(TestReceiving, QApplication)
#include "tst_receiving.moc"
