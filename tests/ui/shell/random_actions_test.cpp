#include "core/storage/scores/rounds.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/support/boards.h"
#include "tests/ui/support/player.h"
#include "ui/kit/stage/control_tree.h"
#include "ui/shell/board_opener.h"

namespace flagday::test {

/// Works the whole window at random. FLAGDAY_RANDOM_ACTIONS and FLAGDAY_RANDOM_SEED make a longer
/// or another run.
class RandomActionsTest : public QObject {
    Q_OBJECT

    template <class Range> const auto& pick(const Range& range) {
        return range[random_.below(static_cast<int>(std::size(range)))];
    }

    Action anyChoice(const Player& player) {
        Choice choice{.children = player.stage().choices()};
        while (!choice.children.empty()) {
            choice = Choice(pick(choice.children));
        }
        // Files may be written, so the folder browser must stay inside the test's folder.
        QWidget* parentFolder = player.stage().surface()->findChild<QWidget*>("parentFolder");
        if (parentFolder != nullptr &&
            choice.action == Action(Press{ui::controlId(parentFolder)})) {
            return Back{};
        }
        return choice.action.value_or(Back{});
    }

    Action anyGesture(const Player& player) {
        const auto verb = static_cast<Verb>(random_.below(static_cast<int>(Verb::Relax) + 1));
        const auto* view = player.stage().page()->findChild<ui::BoardView*>();
        if (view == nullptr || view->picture().tiles.size().area() == 0 || random_.coin()) {
            return random_.coin() ? Action(Step{pick(allDirections)}) : Action(Act{verb});
        }
        const Size size = view->picture().tiles.size();
        const Cell cell = size.cellAt(random_.below(size.area()));
        return random_.below(4) == 0 ? Action(PointAt{cell}) : Action(Act{verb, cell});
    }

    void act(Player& player) {
        const auto send = [&](const Action& action) {
            // After a gamepad, files are asked for inside the window.
            player.stage().dispatch(action, ui::Device::Gamepad);
        };
        const int roll = random_.below(200);
        if (roll < 90 || player.stage().findChild<QWidget*>("folderBrowser") != nullptr) {
            send(anyChoice(player));
        } else if (roll < 180) {
            send(anyGesture(player));
        } else if (roll < 191) {
            send(Command{pick(player.context().commands.entries()).spec.id});
        } else if (roll < 197) {
            player.time.pass(Millis(random_.below(500)));
        } else if (roll < 198) {
            player.window().resize(random_.between(640, 1100), random_.between(480, 700));
        } else if (roll < 199) {
            player.stage().interrupt();
        } else {
            ui::openInput(player.context(), pick(std::array{threeSteps, twoMines, "RR@/R"}));
        }
    }

    /// Returns where each action led: the surface, and its board if it has one.
    /// Two jobs that run at once may answer in either order, so a walk that must repeat lets each
    /// finish before the next action.
    QStringList walk(Player& player, std::uint64_t seed, int actions, bool jobsOverlap) {
        random_ = Random(seed);
        player.seeds = Random(random_.next());
        player.context().preferences.setValue("files/folder", player.folder());
        QStringList trail;
        for (int action = 0; action < actions; ++action) {
            act(player);
            if (!jobsOverlap) {
                player.context().jobs.waitForWork();
            }
            // Players are sometimes quicker than painting and background work, and so is this.
            if (random_.below(4) == 0) {
                // An answer may start another job, which might or might not end within one pass.
                do {
                    player.context().jobs.waitForWork();
                    QCoreApplication::processEvents();
                } while (!player.context().jobs.idle());
            }
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (!player.window().isVisible()) {
                player.relaunch();
            }
            const auto* panel = player.stage().page()->findChild<ui::BoardPanel*>();
            trail << player.surface() + ' ' +
                         QString::number(panel != nullptr ? qHash(rowsOf(panel->picture())) : 0);
            if (player.stage().choices().empty()) {
                // A prompt that listens for a switch offers nothing, and must end by itself.
                player.wait(std::chrono::seconds(30));
            }
            if (player.stage().choices().empty()) {
                break;
            }
        }
        return trail;
    }

    Random random_{0};

private slots:
    void oneSeedRepeatsTheWholeWalk() {
        const auto trailOf = [this](std::uint64_t seed) {
            Player player;
            return walk(player, seed, 600, false);
        };
        const QStringList first = trailOf(3);
        QCOMPARE(trailOf(3), first);
        QVERIFY(trailOf(4) != first);
    }

    void nothingCrashesSticksOrIsLost() {
        const int actions = qEnvironmentVariable("FLAGDAY_RANDOM_ACTIONS", "2000").toInt();
        Player player(true);
        QSet<QString> visited;
        for (const QString& place :
             walk(player, qEnvironmentVariableIntValue("FLAGDAY_RANDOM_SEED"), actions, true)) {
            visited.insert(place.section(' ', 0, 0));
        }
        QVERIFY2(!player.stage().choices().empty(), qPrintable(player.surface()));
        qInfo() << "Visited" << visited.values();
        QVERIFY(visited.size() >= 10);

        player.crash();
        storage::Store& store = player.context().store;
        for (const storage::SavedRound& round : store.rounds.list()) {
            const auto record = store.rounds.load(round.id);
            QVERIFY(record && ui::GameSession::restore(player.context(), round.id, *record));
        }
        QVERIFY(!store.database.takeProblem());
    }
};

FLAGDAY_SUITE(RandomActionsTest)

} // namespace flagday::test

#include "random_actions_test.moc"
