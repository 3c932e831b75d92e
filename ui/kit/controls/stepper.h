#pragma once

#include "ui/kit/controls/widgets.h"

#include <QElapsedTimer>

namespace flagday::ui {

/// A value between two arrows. It does the work of a drop-down list, a spin box and a slider,
/// none of which a stick or a switch can operate.
class Stepper : public QFrame {
    Q_OBJECT

public:
    using Wording = std::function<QString(int)>;

    /// A number. A long range gets buttons for big steps, and digits can be typed.
    Stepper(const QString& name, int least, int most, Wording wording = {});
    /// One of some options, by index. The ends wrap round.
    Stepper(const QString& name, const QStringList& options);

    int value() const { return value_; }
    int least() const { return least_; }
    int most() const { return most_; }
    QString name() const { return name_; }
    /// The value as it is shown.
    QString text() const { return label_->text(); }
    void setValue(int value);
    void setRange(int least, int most);
    void setWording(Wording wording);
    void step(int by);

    /// The height is what the words need at the present width.
    QSize sizeHint() const override;

signals:
    void changed(int value);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Stepper(QString name, int least, int most, Wording wording, bool wraps);
    QPushButton* addArrow(Sprite icon, const QString& name, int steps, bool big);
    int bigStep() const;
    void display();

    QString name_;
    int least_;
    int most_;
    int value_;
    Wording wording_;
    bool wraps_;
    QLabel* label_;
    QList<QPushButton*> bigArrows_;
    int typed_ = 0;
    QElapsedTimer sinceTyping_;
};

} // namespace flagday::ui
