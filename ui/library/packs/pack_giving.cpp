#include "ui/library/packs/pack_giving.h"

#include "core/storage/players/give_pack.h"
#include "ui/kit/jobs/long_task.h"
#include "ui/kit/players.h"
#include "ui/library/shelf.h"

namespace flagday::ui {
namespace {

struct PackGiving {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::PackGiving)
};

/// One player at a time, so that the window can show progress and be cancelled between them.
struct Giving {
    Context& context;
    LongTask* task;
    std::shared_ptr<const formats::Contents> pack;
    std::vector<storage::PlayerEntry> players;
    QStringList failed;

    void giveFrom(std::size_t index) {
        if (index == players.size()) {
            report();
            return;
        }
        useStoreOf(context, players[index], [&](storage::Store& store) {
            if (pack->puzzles.empty() || !storage::givePack(*pack, store)) {
                failed << Players::nameOf(players[index]);
            }
        });
        const double done = (index + 1.) / players.size();
        task->setSpan(done, done);
        task->run([](const TaskControl&) { return true; },
                  [rest = *this, index](bool) { Giving(rest).giveFrom(index + 1); });
    }

    void report() const {
        const QString title = QString::fromStdString(pack->title);
        if (failed.isEmpty()) {
            context.stage.notify(PackGiving::tr("Every player has “%1” now.").arg(title));
        } else {
            context.stage.tell(
                title, PackGiving::tr("It could not be saved for: %1.").arg(failed.join(", ")));
        }
    }
};

} // namespace

void giveToEveryPlayer(Context& context, const Shelf& shelf) {
    auto* task = new LongTask(context, PackGiving::tr("Adding the pack for every player"));
    task->run(shelf.reader(), [&context, task](const formats::Contents& pack) {
        Giving{context, task, std::make_shared<const formats::Contents>(pack),
               context.players.others()}
            .giveFrom(0);
    });
}

} // namespace flagday::ui
