#pragma once

#include "ui/pages/scores/progress_panel.h"

namespace flagday::ui {

/// A card for each game, with its packs and the best result of each level that has been won.
class Overview : public ProgressPanel {
    Q_OBJECT

public:
    Overview(Context& context, Page& page);

    void reload() override;

private:
    QWidget* makeGameCard(GameId game, const std::vector<PackProgress>& packs);
    void addMistakes(QVBoxLayout* column);
    bool addBests(QVBoxLayout* column, GameId game);

    Context& context_;
    QHBoxLayout* cards_;
};

} // namespace flagday::ui
