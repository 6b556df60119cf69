#pragma once

#include <QTest>

#include <type_traits>

namespace qsnake {

using TestMain = int (*)(int argc, char **argv);

/// The test is named after its file, and `PROGRAM tst_food [Qt Test's arguments]` runs it.
bool registerTest(const char *sourceFile, TestMain main);

/// For a test that makes its own application object, or needs none.
struct NoApplication
{
    NoApplication(int & /*argc*/, char ** /*argv*/) {}
};

template <typename Test, typename Application>
int runTest(int argc, char **argv)
{
    const Application application(argc, argv);
    if constexpr (!std::is_same_v<Application, NoApplication>)
        QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace qsnake

/// Stands in for QTEST_MAIN, so that many tests can share one program.
#define QSNAKE_TEST(Test, Application)                                                             \
    [[maybe_unused]] static const bool is##Test##Registered =                                      \
        qsnake::registerTest(__FILE__, qsnake::runTest<Test, Application>);
