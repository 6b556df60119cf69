#include "core/puzzles/recipes.h"

// Past days' puzzles depend on these lists and their order.

namespace qsnake::puzzles {
namespace {

std::vector<Recipe> flatRecipes()
{
    using enum Role;
    return {
        {{Snake, Food, Food, Plate, Door, Exit},
         Food,
         QT_TRANSLATE_NOOP("Levels", "As you are now, you are too short for this.")},
        {{Snake, Crate, Food, Fragile, Exit},
         Crate,
         QT_TRANSLATE_NOOP("Levels", "You will leave a hole behind. A crate would just fit."),
         2},
        {{Snake, Reverse, Reverse, Arrow, Exit},
         Reverse,
         QT_TRANSLATE_NOOP("Levels",
                           "Before you take the reverse food, see where your tail will be."),
         4},
        {{Snake, Crate, Plate, Portal, Portal},
         Portal,
         QT_TRANSLATE_NOOP("Levels", "Crates can use the portal too, and so can you.")},
        {{Snake, Shrink, Food, Food, Exit},
         Shrink,
         QT_TRANSLATE_NOOP("Levels", "You need to be short at the right moment."),
         4},
        {{Snake, Crate, Plate, Door, Food, Exit},
         Crate,
         QT_TRANSLATE_NOOP("Levels", "You cannot hold that door alone. Put the crate to work.")},
        {{Snake, Reverse, Food, Fragile, Exit},
         Reverse,
         QT_TRANSLATE_NOOP("Levels",
                           "Before you take the reverse food, see where your tail will be.")},
        {{Snake, Crate, Crate, Plate, Plate},
         std::nullopt,
         QT_TRANSLATE_NOOP("Levels", "Before each push, make sure that you can get out again."),
         3,
         PuzzleGrade::Medium},
        {{Snake, Reverse, Key, Door, Food, Exit},
         Reverse,
         QT_TRANSLATE_NOOP("Levels",
                           "Before you take the reverse food, see where your tail will be."),
         4},
    };
}

std::vector<Recipe> gravityRecipes()
{
    using enum Role;
    return {
        {{Snake, Food, Food, Exit},
         Food,
         QT_TRANSLATE_NOOP("Levels",
                           "Food makes you longer, and until you eat it, it holds you up.")},
        {{Snake, Crate, Food, Exit},
         Crate,
         QT_TRANSLATE_NOOP("Levels", "You need that crate. Where would it help most?")},
        {{Snake, Portal, Portal, Food, Exit},
         Portal,
         QT_TRANSLATE_NOOP("Levels", "A portal keeps your shape. Choose it before you go in.")},
        {{Snake, Snake, Food, Exit},
         Snake,
         QT_TRANSLATE_NOOP("Levels", "One of you cannot do it alone. Who has to leave last?"),
         2},
        {{Snake, Reverse, Food, Exit},
         Reverse,
         QT_TRANSLATE_NOOP("Levels",
                           "Before you take the reverse food, see where your tail will be.")},
        {{Snake, Key, Door, Food, Exit},
         Door,
         QT_TRANSLATE_NOOP("Levels", "A shut door is something to stand on.")},
        {{Snake, Crate, Portal, Portal, Exit},
         Crate,
         QT_TRANSLATE_NOOP("Levels", "You need that crate. Where would it help most?"),
         3,
         PuzzleGrade::Medium},
    };
}

} // namespace

std::vector<Recipe> recipesFor(const PuzzleOrder &order)
{
    std::vector<Recipe> recipes = order.gravity ? gravityRecipes() : flatRecipes();
    std::erase_if(recipes, [&](const Recipe &recipe) { return recipe.leastGrade > order.grade; });
    return recipes;
}

} // namespace qsnake::puzzles
