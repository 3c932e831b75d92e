#include "ui/pages/settings_page.h"

#include "ui/art/tile_set.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/pages/commands.h"

namespace flagday::ui {

namespace {

/// The high-contrast theme brings its own tiles.
void addTilesRow(SettingRows& rows) {
    Stepper* tiles = rows.options(
        SettingsPage::tr("Tiles"), setting::tiles,
        {"Atari", SettingsPage::tr("Classic grey"), SettingsPage::tr("High contrast")});
    const auto follow = [tiles, &preferences = rows.preferences()] {
        tiles->setEnabled(preferences.theme() != Theme::HighContrast);
    };
    QObject::connect(&rows.preferences(), &Preferences::changed, tiles, follow);
    follow();
}

/// No stepper, whose arrow would jump from under the pointer at each click.
void addTextSizeRow(SettingRows& rows) {
    constexpr NumberSetting size = setting::textSize;
    QStringList names;
    for (int quarters = size.least; quarters <= size.most; ++quarters) {
        names << SettingsPage::tr("%L1%").arg(quarters * 25);
    }
    Preferences& preferences = rows.preferences();
    QWidget* sizes =
        makeTabs(names, preferences.get(size) - size.least,
                 [&preferences, size](int index) { preferences.set(size, size.least + index); });
    sizes->setAccessibleName(SettingsPage::tr("Text size"));
    rows.column()->addWidget(makeParagraph(sizes->accessibleName()));
    rows.column()->addWidget(sizes);
}

QWidget* makeTileSample(Preferences& preferences) {
    constexpr std::array row{Tile::Covered, Tile::Flag,  Tile::Open1, Tile::Open2, Tile::Open3,
                             Tile::Mine,    Tile::White, Tile::Red,   Tile::Blue};
    Picture picture{.tiles = Grid<Tile>({row.size(), 1})};
    std::ranges::copy(row, picture.tiles.begin());
    auto* sample = new PixelView({9, 2}, {});
    sample->paintWith(preferences, [picture](QSize room, Look look) {
        return paintThumbnail(picture, room, look);
    });
    return sample;
}

} // namespace

SettingsPage::SettingsPage(Context& context, std::vector<SettingsTab> tabs)
    : Page("settings"), context_(context), tabs_(std::move(tabs)), cards_(makeGrid(25)) {
    QStringList titles;
    int current = 0;
    for (const SettingsTab& tab : tabs_) {
        if (context.preferences.value(setting::settingsTab) == tab.id) {
            current = static_cast<int>(titles.size());
        }
        titles << tab.title;
    }
    QWidget* list = makeTabs(titles, current, [this](int index) { showTab(index); });
    list->setObjectName("tabs");
    list->setAccessibleName(tr("Kinds of settings"));
    QVBoxLayout* body = layOutTitled(tr("Settings"));
    body->addWidget(list);
    body->addLayout(cards_, 1);
    showTab(current);
}

void SettingsPage::showTab(int index) {
    const SettingsTab& tab = tabs_[index];
    context_.preferences.setValue(setting::settingsTab, tab.id);
    clearLayout(cards_);
    for (const SettingsSection& section : tab.sections) {
        auto* card = new Card(section.title);
        card->body()->addWidget(makeParagraph(section.title, TextStyle::Heading));
        SettingRows rows(context_.preferences, card->body());
        section.fill(rows);
        card->body()->addStretch();
        cards_->addWidget(card);
    }
}

SettingsSection lookSettings() {
    return {SettingsPage::tr("Look"), [](SettingRows& rows) {
                rows.options(SettingsPage::tr("Theme"), setting::theme,
                             {SettingsPage::tr("Dark"), SettingsPage::tr("Light"),
                              SettingsPage::tr("High contrast"),
                              SettingsPage::tr("As the system")});
                addTilesRow(rows);
                addTextSizeRow(rows);
                rows.toggle(SettingsPage::tr("Reduce motion"), setting::reduceMotion);
                rows.column()->addWidget(makeTileSample(rows.preferences()), 1);
            }};
}

} // namespace flagday::ui
