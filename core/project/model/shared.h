#pragma once

#include <memory>
#include <utility>

namespace ks {

/// A value that copies share until one of them changes it, which makes undo snapshots cheap.
template <class T>
class Shared {
public:
    Shared(T value) : m_value(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }
    const T* get() const { return m_value.get(); }

    /// The value to change. Do not keep the reference across a copy of this object.
    T& edit() {
        if (m_value.use_count() > 1) {
            m_value = std::make_shared<T>(*m_value);
        }
        return *m_value;
    }

    bool operator==(const Shared& other) const {
        return m_value == other.m_value || *m_value == *other.m_value;
    }

private:
    std::shared_ptr<T> m_value;
};

} // namespace ks
