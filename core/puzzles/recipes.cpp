#include "core/puzzles/recipes.h"

// Past days' puzzles depend on these lists and their order.

namespace qsnake::puzzles {
namespace {

constexpr const char *tailHint =
    QT_TRANSLATE_NOOP("Levels", "Before you take the reverse food, see where your tail will be.");
constexpr const char *doorHint =
    QT_TRANSLATE_NOOP("Levels", "You cannot hold that door alone. Put the crate to work.");
constexpr const char *crateHint =
    QT_TRANSLATE_NOOP("Levels", "You need that crate. Where would it help most?");

std::vector<Recipe> flatRecipes()
{
    using enum Role;
    using enum PuzzleGrade;
    return {
        {{Snake, Food, Food, Plate, Door, Exit},
         Food,
         QT_TRANSLATE_NOOP("Levels", "As you are now, you are too short for this.")},
        {{Snake, Crate, Food, Fragile, Exit},
         Crate,
         QT_TRANSLATE_NOOP("Levels", "That floor will not last, but the crate can help.")},
        {{Snake, Reverse, Reverse, Arrow, Exit}, Reverse, tailHint, Easy, Easy},
        {{Snake, Crate, Plate, Portal, Portal},
         Portal,
         QT_TRANSLATE_NOOP("Levels", "Crates can use the portal too, and so can you.")},
        {{Snake, Shrink, Food, Food, Exit},
         Shrink,
         QT_TRANSLATE_NOOP("Levels", "You need to be short at the right moment."),
         Easy,
         Medium},
        {{Snake, Crate, Plate, Door, Exit}, Crate, doorHint},
        {{Snake, Reverse, Food, Fragile, Exit}, Reverse, tailHint, Easy, Easy},
        {{Snake, Crate, Crate, Plate, Plate},
         std::nullopt,
         QT_TRANSLATE_NOOP("Levels", "Before each push, make sure that you can get out again."),
         Hard},
        {{Snake, Reverse, Food, Plate, Door, Exit}, Reverse, tailHint, Hard},
        {{Snake, Crate, Food, Plate, Plate, Door, Exit}, Crate, doorHint, Medium},
        {{Snake, Crate, Reverse, Plate, Door, Exit}, Crate, doorHint, Medium},
    };
}

std::vector<Recipe> gravityRecipes()
{
    using enum Role;
    using enum PuzzleGrade;
    return {
        {{Snake, Food, Food, Exit},
         Food,
         QT_TRANSLATE_NOOP("Levels",
                           "Food makes you longer, and until you eat it, it holds you up.")},
        {{Snake, Crate, Food, Exit}, Crate, crateHint},
        {{Snake, Portal, Portal, Food, Exit},
         Portal,
         QT_TRANSLATE_NOOP("Levels", "A portal keeps your shape. Choose it before you go in.")},
        {{Snake, Snake, Food, Exit},
         Snake,
         QT_TRANSLATE_NOOP("Levels", "Neither snake can do it alone. Which has to leave last?")},
        {{Snake, Reverse, Food, Exit}, Reverse, tailHint},
        {{Snake, Key, Door, Food, Exit},
         Door,
         QT_TRANSLATE_NOOP("Levels", "A shut door is something to stand on.")},
        {{Snake, Crate, Portal, Portal, Exit}, Crate, crateHint},
        {{Snake, Crate, Reverse, Exit}, Crate, crateHint, Medium},
    };
}

} // namespace

std::vector<Recipe> recipesFor(const PuzzleOrder &order)
{
    std::vector<Recipe> recipes = order.gravity ? gravityRecipes() : flatRecipes();
    std::erase_if(recipes, [&order](const Recipe &recipe) {
        return order.grade < recipe.leastGrade || order.grade > recipe.mostGrade;
    });
    return recipes;
}

} // namespace qsnake::puzzles
