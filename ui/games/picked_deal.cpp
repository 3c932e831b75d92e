#include "ui/games/picked_deal.h"

namespace flagday::ui {
namespace {

constexpr const char* lastGameKey = "play/lastGame";

QString taughtKeyOf(GameId game) {
    return QString(catalog::infoOf(game).key) + "/taught";
}

} // namespace

PickedDeal::PickedDeal(Preferences& preferences, GameId game)
    : preferences_(preferences), info_(catalog::infoOf(game)) {}

int PickedDeal::level() const {
    return load("level", info_.firstLevel, 0, customLevel() - (info_.hasCustomSizes ? 0 : 1));
}

int PickedDeal::variant() const {
    return load("variant", 0, 0, static_cast<int>(info_.variants.size()) - 1);
}

catalog::Level PickedDeal::custom() const {
    const Size size{load("width", 24, info_.minSide, info_.maxSide),
                    load("height", 16, info_.minSide, info_.maxSide)};
    return {{}, size, load("mines", std::max(size.area() / 6, 1), 1, size.area() - 1)};
}

void PickedDeal::setCustom(Size size, int mines) {
    store("width", size.width);
    store("height", size.height);
    store("mines", mines);
    setLevel(customLevel());
}

catalog::DealRequest PickedDeal::request() const {
    const catalog::Level shape = level() == customLevel() ? custom() : info_.levels[level()];
    const catalog::Variant way = info_.variants[variant()];
    return {info_.id, shape.size, shape.mines, way.deal, way.rules};
}

int PickedDeal::load(const char* name, int fallback, int least, int most) const {
    return preferences_.get(NumberSetting{keyOf(name).constData(), fallback, least, most});
}

void PickedDeal::store(const char* name, int value) {
    preferences_.setValue(keyOf(name), value);
}

QByteArray PickedDeal::keyOf(const char* name) const {
    return QByteArray(info_.key) + '/' + name;
}

GameId lastGame(const Preferences& preferences) {
    return catalog::gameNamed(preferences.value(lastGameKey).toString().toStdString())
        .value_or(catalog::games().front().id);
}

void setLastGame(Preferences& preferences, GameId game) {
    preferences.setValue(lastGameKey, catalog::infoOf(game).key);
}

bool wasTaught(const Preferences& preferences, GameId game) {
    return preferences.value(taughtKeyOf(game)).toBool();
}

void setTaught(Preferences& preferences, GameId game) {
    preferences.setValue(taughtKeyOf(game), true);
}

} // namespace flagday::ui
