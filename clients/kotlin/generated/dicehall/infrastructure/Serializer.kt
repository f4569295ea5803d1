// Generated from openapi/openapi.json by clients/generate.py. Do not edit.
package dicehall.infrastructure

import com.google.gson.Gson
import com.google.gson.GsonBuilder
import java.time.LocalDate
import java.time.LocalDateTime
import java.time.OffsetDateTime
import java.util.UUID

object Serializer {
    @JvmStatic
    val gsonBuilder: GsonBuilder = GsonBuilder()
        .registerTypeAdapterFactory(object : com.google.gson.TypeAdapterFactory {
            override fun <T> create(gson: Gson, type: com.google.gson.reflect.TypeToken<T>): com.google.gson.TypeAdapter<T>? {
                @Suppress("UNCHECKED_CAST")
                val unknown = (type.rawType.enumConstants ?: return null).last() as T
                val known = gson.getDelegateAdapter(this, type)
                return object : com.google.gson.TypeAdapter<T>() {
                    override fun write(out: com.google.gson.stream.JsonWriter, value: T) = known.write(out, value)
                    override fun read(input: com.google.gson.stream.JsonReader): T = known.read(input) ?: unknown
                }.nullSafe()
            }
        })
        .registerTypeAdapter(OffsetDateTime::class.java, OffsetDateTimeAdapter())
        .registerTypeAdapter(LocalDateTime::class.java, LocalDateTimeAdapter())
        .registerTypeAdapter(LocalDate::class.java, LocalDateAdapter())
        .registerTypeAdapter(ByteArray::class.java, ByteArrayAdapter())

    @JvmStatic
    val gson: Gson by lazy {
        gsonBuilder.create()
    }
}
