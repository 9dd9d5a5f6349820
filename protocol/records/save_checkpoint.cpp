#include <zstd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <memory>
#include <utility>

#include "protocol/records/checkpoint.hpp"

namespace spindrift::protocol {
namespace {

// Hands on its bytes a piece at a time, since a large sea packs to hundreds of megabytes.
class Packer {
public:
    explicit Packer(const Sink& sink) : sink_(sink) {}

    void bytes(const void* from, std::size_t count) {
        if (used_ + count > piece_.size()) {
            flush();
            if (count > piece_.size()) return sink_({static_cast<const char*>(from), count});
        }
        if (count > 0) std::memcpy(piece_.data() + used_, from, count);
        used_ += count;
    }

    void flush() { sink_({piece_.data(), std::exchange(used_, 0)}); }

    // Seven bits to a byte, low bits first.
    void count(std::size_t number) {
        do {
            const auto byte = static_cast<std::uint8_t>((number & 0x7fU) | (number > 0x7f ? 0x80U : 0U));
            bytes(&byte, 1);
            number >>= 7U;
        } while (number > 0);
    }

    void text(std::string_view letters) {
        count(letters.size());
        bytes(letters.data(), letters.size());
    }

    void value(Value value) {
        const Type& type = *value.type;
        if (type.plain || type.shape == Shape::boolean || type.shape == Shape::choice) {
            bytes(value.address, type.size);
        } else if (type.shape == Shape::text) {
            text(value.as<std::string>());
        } else if (type.shape == Shape::record) {
            for (const Field& field : type.fields) this->value(value.field(field));
        } else if (type.shape == Shape::variant) {
            count(value.extent());
            this->value(value.alternative());
        } else {
            elements(value);
        }
    }

    // Each type comes after those that it uses, and the last is the whole.
    void type_table(const Type& whole) {
        bytes(checkpoint_magic.data(), checkpoint_magic.size());
        list_types(whole);
        count(types_.size());
        for (const Type* type : types_) type_entry(*type);
    }

private:
    void elements(Value container) {
        const std::size_t extent = container.extent();
        if (container.type->shape != Shape::array) count(extent);
        if (extent == 0) return;
        const Type& element = *container.type->element;
        const std::byte* const first = container.contents();
        if (element.plain) return bytes(first, extent * element.size);
        for (std::size_t index = 0; index < extent; ++index)
            value({&element, first + (index * element.size)});
    }

    [[nodiscard]] std::size_t number_of(const Type* type) const {
        return static_cast<std::size_t>(std::find(types_.begin(), types_.end(), type) - types_.begin());
    }

    void list_types(const Type& type) {
        if (number_of(&type) < types_.size()) return;
        if (type.element != nullptr) list_types(*type.element);
        for (const Field& field : type.fields) {
            if (field.type != nullptr) list_types(*field.type);
        }
        types_.push_back(&type);
    }

    void type_entry(const Type& type) {
        count(static_cast<std::size_t>(type.shape));
        if (is_number(type)) count(type.size);
        if (type.shape == Shape::array) count(type.length);
        if (type.element != nullptr) count(number_of(type.element));
        count(type.fields.size());
        for (const Field& field : type.fields) {
            text(field.name);
            if (field.type != nullptr) count(number_of(field.type));
        }
    }

    const Sink& sink_;
    std::array<char, std::size_t{64} * 1024> piece_{};
    std::size_t used_ = 0;
    std::vector<const Type*> types_;
};

void pack_types(const Type& type, const Sink& sink) {
    Packer packer(sink);
    packer.type_table(type);
    packer.flush();
}

void pack_value(Value value, const Sink& sink) {
    Packer packer(sink);
    packer.value(value);
    packer.flush();
}

class Compressor {
public:
    // The frame states its size, which a reader checks before it allocates.
    Compressor(std::size_t size, const Sink& frame) : frame_(frame) {
        checked(ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1));
        checked(ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_compressionLevel, 1));
        checked(ZSTD_CCtx_setPledgedSrcSize(context_.get(), size));
    }

    void add(std::string_view bytes) {
        ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};
        while (input.pos < input.size) advance(input, ZSTD_e_continue);
    }

    void finish() {
        ZSTD_inBuffer nothing{};
        while (advance(nothing, ZSTD_e_end) > 0) {
        }
    }

private:
    static std::size_t checked(std::size_t result) {
        if (ZSTD_isError(result) != 0) throw std::runtime_error(ZSTD_getErrorName(result));
        return result;
    }

    std::size_t advance(ZSTD_inBuffer& input, ZSTD_EndDirective directive) {
        ZSTD_outBuffer output{piece_.data(), piece_.size(), 0};
        const std::size_t left = checked(ZSTD_compressStream2(context_.get(), &output, &input, directive));
        if (output.pos > 0) frame_({piece_.data(), output.pos});
        return left;
    }

    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context_{ZSTD_createCCtx(), ZSTD_freeCCtx};
    std::vector<char> piece_ = std::vector<char>(ZSTD_CStreamOutSize());
    const Sink& frame_;
};

}  // namespace

std::string pack(Value value) {
    std::string packed;
    const auto keep = [&](std::string_view piece) { packed += piece; };
    pack_types(*value.type, keep);
    pack_value(value, keep);
    return packed;
}

Checkpoint save_checkpoint(Value value) {
    Checkpoint saved;
    Sha256 hash;
    saved.digest = save_checkpoint(value, hash, [&](std::string_view piece) { saved.bytes += piece; });
    return saved;
}

std::string save_checkpoint(Value value, Sha256& hash, const Sink& frame) {
    std::string types;
    pack_types(*value.type, [&](std::string_view piece) { types += piece; });
    std::size_t size = types.size();
    pack_value(value, [&](std::string_view piece) { size += piece.size(); });
    Compressor compressor(size, frame);
    compressor.add(types);
    pack_value(value, [&](std::string_view piece) {
        compressor.add(piece);
        hash.add(piece);
    });
    compressor.finish();
    return hash.finish();
}

std::string digest(Value value) {
    Sha256 hash;
    return digest(value, hash);
}

std::string digest(Value value, Sha256& hash) {
    pack_value(value, [&](std::string_view piece) { hash.add(piece); });
    return hash.finish();
}

}  // namespace spindrift::protocol
