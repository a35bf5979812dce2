"""The one reader of versioned JSON, which every kind of saved file goes through."""

import pytest

from fugo_edu._base import Format, NewerError, RecordError, decode_json, encode_document

NOTE = Format("note", 2)


@pytest.mark.parametrize("version", [1, 2])
def test_this_version_and_earlier_ones_come_back_from_ascii(version):
    document = {"format": "note", "version": version, "name": "小川"}
    data = encode_document(document)
    assert data.isascii()
    assert NOTE.check(decode_json(data)) == document


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        ({"version": 3}, NewerError),
        ({"version": 0}, RecordError),
        ({"version": True}, RecordError),
        ({"version": "2"}, RecordError),
        ({"format": "other", "version": 3}, RecordError),
    ],
)
def test_only_a_later_version_of_the_same_format_is_called_newer(change, kind):
    with pytest.raises(RecordError) as caught:
        NOTE.check(NOTE.header | change)
    assert caught.type is kind


def test_a_document_too_large_to_be_read_again_is_not_written():
    with pytest.raises(RecordError, match="too large"):
        encode_document(NOTE.header | {"text": "x" * 5_000_000})
