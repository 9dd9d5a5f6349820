#include <fmt/format.h>
#include <openssl/sha.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

#include "protocol/records/checkpoint.hpp"

namespace spindrift::protocol {
namespace {

class Packer {
public:
    void bytes(const void* from, std::size_t count) {
        if (used_ + count > out_.size()) out_.resize(((used_ + count) * 3 / 2) + 4096);
        if (count > 0) std::memcpy(out_.data() + used_, from, count);
        used_ += count;
    }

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

    [[nodiscard]] std::string_view packed() const { return {out_.data(), used_}; }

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

    std::string out_;
    std::size_t used_ = 0;
    std::vector<const Type*> types_;
};

std::string sha256(std::string_view bytes) {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> hash{};
    SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), hash.data());
    return fmt::format("{:02x}", fmt::join(hash, ""));
}

std::string compress(std::string_view packed) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    // Left uninitialised, so the pages that compression never reaches cost nothing.
    const std::size_t room = ZSTD_compressBound(packed.size());
    const auto out = std::make_unique_for_overwrite<char[]>(room);
    const std::size_t size = ZSTD_compress2(context.get(), out.get(), room, packed.data(), packed.size());
    if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
    return {out.get(), size};
}

}  // namespace

std::string pack(Value value) {
    Packer packer;
    packer.type_table(*value.type);
    packer.value(value);
    return std::string(packer.packed());
}

Checkpoint save_checkpoint(Value value) {
    Packer packer;
    packer.type_table(*value.type);
    const std::size_t table_size = packer.packed().size();
    packer.value(value);
    return {compress(packer.packed()), sha256(packer.packed().substr(table_size))};
}

std::string digest(Value value) {
    Packer packer;
    packer.value(value);
    return sha256(packer.packed());
}

}  // namespace spindrift::protocol
