#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

/// A switch that clicks works only while the pointer is on the window. This brings the pointer
/// back, where the system allows that.
class PointerKeeper : public QObject {
    Q_OBJECT

public:
    explicit PointerKeeper(Context& context);

    /// The switch clicks, and its clicks go elsewhere.
    bool strayed() const { return strayed_; }

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool mayClick() const;
    /// False where the pointer may not be moved.
    bool fetch();

    Context& context_;
    bool strayed_ = false;
};

} // namespace flagday::ui
